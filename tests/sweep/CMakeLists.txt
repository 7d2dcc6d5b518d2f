parlour_test_folder(sweep parlour-coach)
target_include_directories(sweep-tests PRIVATE ${PROJECT_SOURCE_DIR}/core)
target_compile_definitions(sweep-tests PRIVATE HEADERS="${PROJECT_SOURCE_DIR}/core/include/parlour")
