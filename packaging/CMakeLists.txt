# What `cmake --install` leaves, in two components: `game` and `server`. No file names the prefix, so
# an installation can be moved.
set(SALIENT_HOMEPAGE "" CACHE STRING "The address of a site, for software centres and packages")

set(share "${CMAKE_INSTALL_DATADIR}")
set(docs "${CMAKE_INSTALL_DATAROOTDIR}/doc")
set(game_programs salient-tool)
set(server_programs salient-server salient-directory)

# install_data(DESTINATION WINDOW OPTIONS...): with what only a window needs, or without.
function(install_data destination window)
  file(GLOB folders "${PROJECT_SOURCE_DIR}/data/*")
  if(NOT window)
    list(FILTER folders EXCLUDE REGEX "/(art|locale|menu|shaders)$")
  endif()
  install(DIRECTORY ${folders} DESTINATION "${destination}" ${ARGN}
          REGEX "/data/(art/[^/]+/recipes|locale/(update|content.its))$" EXCLUDE)
endfunction()

install_data("${share}/salient" ${SALIENT_CLIENT} COMPONENT game)
install(FILES ../README.md ../CONTRIBUTING.md ../LICENSE
        DESTINATION "${docs}/salient" COMPONENT game)
install(DIRECTORY ../docs DESTINATION "${docs}/salient" COMPONENT game)

if(SALIENT_CLIENT)
  list(APPEND game_programs salient)
  if(SALIENT_HOMEPAGE)
    string(REPLACE "&" "&amp;" address "${SALIENT_HOMEPAGE}")
    set(HOMEPAGE_ELEMENT "<url type=\"homepage\">${address}</url>")
  endif()
  configure_file(metainfo.xml.in local.salient.Salient.metainfo.xml @ONLY)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/local.salient.Salient.metainfo.xml"
          DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo" COMPONENT game)
  install(FILES salient.desktop
          DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications" COMPONENT game)
  install(FILES salient.svg
          DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps" COMPONENT game)
endif()

install(FILES salient-server@.service DESTINATION lib/systemd/system COMPONENT server)
install(DIRECTORY ../docs/ DESTINATION "${docs}/salient-server" COMPONENT server)
install(FILES default.conf DESTINATION "${docs}/salient-server/examples" COMPONENT server)

find_program(HELP2MAN help2man)
foreach(component game server)
  install(TARGETS ${${component}_programs} COMPONENT ${component})
  if(NOT HELP2MAN OR CMAKE_CROSSCOMPILING)
    message(STATUS "No man pages for the ${component}: help2man must run its programs")
    continue()
  endif()
  foreach(program IN LISTS ${component}_programs)
    set(page "${CMAKE_CURRENT_BINARY_DIR}/${program}.6.gz")
    add_custom_command(OUTPUT "${page}"
      COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/man/make" "$<TARGET_FILE:${program}>" "${page}"
      DEPENDS ${program} man/make man/${program}.roff man/common.roff
      VERBATIM)
    add_custom_target(${program}-man ALL DEPENDS "${page}")
    add_dependencies(programs ${program}-man)
    install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
  endforeach()
endforeach()

if(SALIENT_CLIENT)
  include(debian/packages.cmake)
endif()
