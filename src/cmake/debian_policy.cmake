# Run by CPack on the installed files: adds what Debian's policy asks of a package.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/poise)

execute_process(
  COMMAND ${CMAKE_COMMAND} -E cat LICENSE assets/third-party-licences.txt assets/Inter-licence.txt
  WORKING_DIRECTORY ${doc} OUTPUT_FILE ${doc}/copyright COMMAND_ERROR_IS_FATAL ANY)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog "poise (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The changes are listed in docs/changelog.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(CHMOD ${doc}/copyright ${doc}/changelog
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/poise.6
  COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/../../assets/package/lintian-overrides
  ${share}/lintian/overrides/poise COPYONLY NO_SOURCE_PERMISSIONS)
