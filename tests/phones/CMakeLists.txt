pkg_check_modules(CLIENT REQUIRED IMPORTED_TARGET libwebsockets libcjson zlib)

parlour_test_folder(phones parlour-app PkgConfig::CLIENT)
target_include_directories(phones-tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_compile_definitions(phones-tests PRIVATE RESOURCES="${PROJECT_SOURCE_DIR}/res/")
