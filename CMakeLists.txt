cmake_minimum_required(VERSION 3.18)
project(Parlour VERSION 1.0.0 LANGUAGES C DESCRIPTION "Three quick tabletop games on one screen")

option(PARLOUR_TESTS "Build the tests and benchmarks (needs CUnit)" OFF)
option(PARLOUR_WERROR "Treat compiler warnings as errors" OFF)
option(PARLOUR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat-security $<$<BOOL:${PARLOUR_WERROR}>:-Werror>)
add_compile_definitions(PARLOUR_VERSION="${PROJECT_VERSION}")
if(PARLOUR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

include(packaging/cmake/sources.cmake)
add_subdirectory(core)
add_subdirectory(res)
add_subdirectory(app)
include(packaging/cmake/install.cmake)
if(PARLOUR_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
