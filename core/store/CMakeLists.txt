find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.36)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc>=2.2)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson>=1.7.13)

parlour_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(parlour-store STATIC ${sources})
target_include_directories(parlour-store PUBLIC include PRIVATE .)
target_link_libraries(parlour-store PUBLIC parlour-coach
                      PRIVATE PkgConfig::SQLITE PkgConfig::CJSON PkgConfig::UTF8PROC Threads::Threads)
# MinGW declares localtime_r only on request.
target_compile_definitions(parlour-store PRIVATE _POSIX_C_SOURCE=200809L)
