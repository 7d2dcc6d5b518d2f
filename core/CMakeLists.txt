# The rules see nothing but the C library. Programs see nothing but include/.
parlour_sources(sources base eureka dressage blitz match)
add_library(parlour-core STATIC ${sources})
target_include_directories(parlour-core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
                           PRIVATE . match/include blitz/include)

parlour_sources(sources coach seating)
add_library(parlour-coach STATIC ${sources})
target_include_directories(parlour-coach PUBLIC coach/include seating/include match/include blitz/include PRIVATE .)
target_link_libraries(parlour-coach PUBLIC parlour-core)

add_subdirectory(store)
