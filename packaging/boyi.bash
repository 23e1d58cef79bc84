# Bash completion for boyi. It asks the program for its commands, flags and games.
# Where it offers nothing, bash offers file names.

# _boyi_operands PROGRAM COMMAND WORD FLAGS: the choices for a word that is no flag.
_boyi_operands() {
  local program=$1 command=$2 word=$3 flags=$4 i before operands=0 value_of='' last=''
  for ((i = 2; i < COMP_CWORD; i++)); do
    before=${COMP_WORDS[i]}
    if [[ $before == [:=] ]]; then # Bash splits words here.
      value_of=${COMP_WORDS[i - 1]}
    elif [[ $value_of ]]; then
      value_of=
    elif [[ $before == -* ]]; then
      [[ $flags == *"$before"[\ ,][A-Z-]* ]] && value_of=$before
    else
      last=$before
      ((++operands))
    fi
  done
  if [[ $value_of == --format ]]; then
    printf '%s\n' lines csv grid
  elif [[ $value_of == --lang ]]; then
    printf '%s\n' en zh
  elif [[ $value_of || $command == verify ]]; then
    return
  elif [[ $command == judge ]]; then
    ((operands)) || printf '%s\n' hdu4764 hdu1527 hdu2177
  elif [[ $command == games ]]; then
    ((operands)) || "$program" games | sed -n 's/^\([a-z][a-z]*\).*/\1/p'
  elif ((operands == 0)) || [[ $last == + || $command == period ]]; then
    [[ $word == */* ]] && return
    "$program" games | sed -n 's/^\([a-z][a-z]*:\{0,1\}\).*/\1/p'
    compgen -f -X '!*.game' -- "$word"
    compgen -d -S / -- "$word"
  fi
}

_boyi() {
  local program=${1/#\~\//$HOME/} word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]}
  local flags choices choice
  COMPREPLY=()
  if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
    ((COMP_CWORD > 2)) && return 0
    choices=$("$program" --lang en --help 2>/dev/null | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    ((COMP_CWORD == 1)) && choices+=$'\nhelp\n--help\n--version'
  else
    # One on each line, as "--upto N" or "-o,--output FILE".
    flags=$("$program" "$command" --help 2>/dev/null |
      sed -n 's/^  \(-[a-z,-]*\( [A-Z]\)\{0,1\}\).*/\1/p')
    if [[ $word == -* ]]; then
      choices=$(grep -o -e '--[a-z-]*' <<<"$flags")
    elif [[ $flags ]]; then
      choices=$(_boyi_operands "$program" "$command" "$word" "$flags")
    fi
  fi
  while IFS= read -r choice; do
    [[ $choice && $choice == "$word"* ]] && COMPREPLY+=("$choice")
  done <<<"${choices-}"
  case ${COMPREPLY[0]-} in
    *:) compopt -o nospace 2>/dev/null ;;
    */ | *.game) compopt -o filenames 2>/dev/null ;;
  esac
  return 0
}
complete -o default -F _boyi boyi
