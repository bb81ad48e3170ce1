include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT reelwright.1.gz DEPENDS reelwright_studio VERBATIM
    COMMAND sh -c "\"$0\" --man-page > reelwright.1 && gzip -9nf reelwright.1" $<TARGET_FILE:reelwright_studio>)
add_custom_target(man_page ALL DEPENDS reelwright.1.gz)
add_dependencies(reelwright man_page)

# The machines, fonts, sounds, QML and translations are all compiled into the programs.
install(TARGETS reelwright_command reelwright_studio reelwright_arcade)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/reelwright.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES org.reelwright.Editor.desktop org.reelwright.Player.desktop DESTINATION ${share}/applications)
install(FILES org.reelwright.Reelwright.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES reelwright-mime.xml DESTINATION ${share}/mime/packages RENAME reelwright.xml)

set(icons ${share}/icons/hicolor/scalable)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/reelwright.svg DESTINATION ${icons}/apps
    RENAME org.reelwright.Editor.svg)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/reelwright-player.svg DESTINATION ${icons}/apps
    RENAME org.reelwright.Player.svg)
install(FILES application-x-reelwright-machine.svg DESTINATION ${icons}/mimetypes)

# Laid out as in the repository, so that the links between the pages work.
set(docs ${share}/doc/reelwright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CREDITS.md ${PROJECT_SOURCE_DIR}/LICENSE
    ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${docs})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${docs} RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/resources/fonts/OFL.txt DESTINATION ${docs}/resources/fonts)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME reelwright-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/archive.cmake)
set(CPACK_REELWRIGHT_BUILD ${CMAKE_BINARY_DIR})
set(CPACK_PACKAGE_NAME reelwright)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The Reelwright authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "slot machine designer and player")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Build reel strips, pay tables and themes in an editor that shows the exact
odds as you type, then play the result. All money is fictional.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt and librsvg load as they run, which dpkg-shlibdeps cannot see.
set(loaded qt6-qpa-plugins qt6-image-formats-plugins libqt6sql6-sqlite qml6-module-qtqml qml6-module-qtqml-models
    qml6-module-qtqml-workerscript qml6-module-qtquick qml6-module-qtquick-window qt6-translations-l10n
    libqt6svg6 librsvg2-common fonts-dejavu-core hicolor-icon-theme)
list(JOIN loaded ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, qt6-wayland, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "minetest, parallel")
include(CPack)
