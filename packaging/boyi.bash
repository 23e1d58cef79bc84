# Bash completion for boyi. It asks the program for its commands, flags and games.
_boyi() {
  local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
  if ((COMP_CWORD == 1)); then
    choices=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$1" "$command" --help 2>/dev/null | sed -n 's/^  \(-.,\)\{0,1\}\(--[a-z-]*\).*/\2/p')
  elif [[ $command == judge ]] && ((COMP_CWORD == 2)); then
    choices="hdu4764 hdu1527 hdu2177"
  elif ((COMP_CWORD == 2)) || [[ ${COMP_WORDS[COMP_CWORD - 1]} == + ]]; then
    choices=$("$1" games | sed -n 's/^\([a-z][a-z]*:\{0,1\}\).*/\1/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  if [[ ${COMPREPLY[0]-} == *: ]]; then compopt -o nospace 2>/dev/null; fi
  return 0
}
complete -o default -F _boyi boyi
