# Two .debs. Neither needs the other, and they share no file: the server's has a copy of the little
# data that it reads.
set(SALIENT_MAINTAINER "The Salient project" CACHE STRING "Of the packages: NAME <ADDRESS>")

install_data("${share}/salient-server" OFF COMPONENT server_debian EXCLUDE_FROM_ALL)
install(FILES default.conf DESTINATION /etc/salient COMPONENT server_debian EXCLUDE_FROM_ALL)
install(FILES ../LICENSE RENAME copyright
        DESTINATION "${docs}/salient-server" COMPONENT server_debian EXCLUDE_FROM_ALL)
install(FILES ../LICENSE RENAME copyright
        DESTINATION "${docs}/salient" COMPONENT game_debian EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${SALIENT_MAINTAINER}")
set(CPACK_PACKAGE_HOMEPAGE_URL "${SALIENT_HOMEPAGE}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENT_GAME_GROUP desktop)
set(CPACK_COMPONENT_GAME_DEBIAN_GROUP desktop)
set(CPACK_COMPONENT_SERVER_GROUP dedicated)
set(CPACK_COMPONENT_SERVER_DEBIAN_GROUP dedicated)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_DESKTOP_PACKAGE_NAME salient)
# OpenGL and the fonts are opened at run time, so no linker knows of them.
set(CPACK_DEBIAN_DESKTOP_PACKAGE_DEPENDS "libgl1, fonts-roboto-unhinted | fonts-dejavu-core")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_RECOMMENDS "libegl1, fonts-roboto-unhinted, fonts-droid-fallback")
set(CPACK_DEBIAN_DESKTOP_PACKAGE_SUGGESTS "salient-server, tiled")
set(CPACK_DEBIAN_DESKTOP_DESCRIPTION [[
3D real-time strategy game of machines
Command thousands of units, alone against AIs or with up to 16 players on a
LAN or the internet. This package has the game, which can host matches too,
and salient-tool, for bots, tournaments and checks of mods.]])

set(CPACK_DEBIAN_DEDICATED_PACKAGE_NAME salient-server)
set(CPACK_DEBIAN_DEDICATED_DESCRIPTION [[
dedicated server for the strategy game Salient
It hosts matches with no display, and has a systemd unit for running several
servers, none of which starts by itself. This package also has
salient-directory, which lists internet matches and relays for their hosts.]])
foreach(file conffiles postinst postrm prerm)
  list(APPEND CPACK_DEBIAN_DEDICATED_PACKAGE_CONTROL_EXTRA "${CMAKE_CURRENT_LIST_DIR}/${file}")
endforeach()

include(CPack)
