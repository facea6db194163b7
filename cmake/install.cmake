# `cmake --install` gives the command, and the library as pigeonhole::core for find_package(pigeonhole).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/pigeonhole)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/pigeonhole)

set_target_properties(pigeonhole_core PROPERTIES EXPORT_NAME core)
# The command keeps the search path of the libraries that it was linked with.
set_target_properties(pigeonhole PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS pigeonhole)
install(TARGETS pigeonhole_core EXPORT pigeonhole INCLUDES DESTINATION ${header_dir})
install(DIRECTORY core/ DESTINATION ${header_dir} FILES_MATCHING PATTERN "*.hpp"
        PATTERN cli EXCLUDE PATTERN scan EXCLUDE PATTERN catalogue EXCLUDE)
install(EXPORT pigeonhole NAMESPACE pigeonhole:: FILE pigeonhole-config.cmake DESTINATION ${package_dir})
write_basic_package_version_file(pigeonhole-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/pigeonhole-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
