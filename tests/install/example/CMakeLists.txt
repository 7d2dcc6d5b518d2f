cmake_minimum_required(VERSION 3.18)
project(Examples C CXX)

find_package(Parlour 1.0 REQUIRED)
add_executable(grab grab.c)
target_link_libraries(grab PRIVATE Parlour::core)

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE Parlour::core)
