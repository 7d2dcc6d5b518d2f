pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)

parlour_test_folder(store parlour-store PkgConfig::SQLITE)
target_include_directories(store-tests PRIVATE ${PROJECT_SOURCE_DIR}/core/store)
target_compile_definitions(store-tests PRIVATE _XOPEN_SOURCE=700
                           SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
