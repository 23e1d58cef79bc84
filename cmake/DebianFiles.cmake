# Run by CPack on the staged files. Debian wants a changelog, and both it and man pages compressed.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
file(COPY ${CMAKE_CURRENT_LIST_DIR}/../packaging/changelog DESTINATION ${share}/doc/boyi
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
file(GLOB texts ${share}/doc/boyi/changelog ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9 --no-name ${texts} COMMAND_ERROR_IS_FATAL ANY)
