# The rules see nothing but the C library. Programs see nothing but include/.
parlour_sources(sources base eureka dressage blitz match)
add_library(parlour-objects OBJECT ${sources})
target_include_directories(parlour-objects PRIVATE include . match/include eureka/include dressage/include blitz/include)

# For this project's own programs, which also call the internal functions.
add_library(parlour-engine STATIC $<TARGET_OBJECTS:parlour-objects>)
target_include_directories(parlour-engine PUBLIC include)

include(archive.cmake)
add_dependencies(parlour-engine parlour-core) # so that whatever builds the game can install it all

parlour_sources(sources coach seating)
add_library(parlour-coach STATIC ${sources})
target_include_directories(parlour-coach PUBLIC coach/include seating/include match/include eureka/include dressage/include blitz/include PRIVATE .)
target_link_libraries(parlour-coach PUBLIC parlour-engine)

add_subdirectory(store)
