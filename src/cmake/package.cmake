# What `cmake --install` copies, and how CPack wraps that.
include(GNUInstallDirs)

set(package_dir ${PROJECT_SOURCE_DIR}/assets/package)
set(icon_dir ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(TARGETS poise)
install(FILES ${package_dir}/poise.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${package_dir}/poise.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo
  RENAME example.poise.poise.metainfo.xml)
install(FILES ${package_dir}/poise.svg DESTINATION ${icon_dir}/scalable/apps)
install(FILES ${package_dir}/poise.png DESTINATION ${icon_dir}/128x128/apps)
install(FILES ${package_dir}/poise.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

# As they lie in the repository, so that the links between them hold.
file(GLOB licences CONFIGURE_DEPENDS assets/*.txt)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(FILES ${licences} DESTINATION ${CMAKE_INSTALL_DOCDIR}/assets)

set(CPACK_PACKAGE_CONTACT "The Poise authors <poise@poise.example>" CACHE STRING
  "Who answers for the packages; the default reaches nobody")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME poise-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "physics game of sand and balance")
set(CPACK_PACKAGE_DESCRIPTION "Pour sand on a beam until it balances an iron weight, roll a ball by tilting
its board, or steer that ball with sand. A lab holds six experiments, from a
bouncing ball to colliding galaxies.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_policy.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libgl1)  # SDL loads it at run time, so no scan finds it
include(CPack)
