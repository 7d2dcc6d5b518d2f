# The library without the game, for a compiler that has no SDL to go with it.
cmake_minimum_required(VERSION 3.18)
project(CoreAlone C)

set(root ${PROJECT_SOURCE_DIR}/../../..)
include(${root}/packaging/cmake/sources.cmake)
add_subdirectory(${root}/core core EXCLUDE_FROM_ALL)
