# parlour-core, the archive for other programs: one object, in which only parlour_* is global.

# Symbols can be made local only in machine code, and not where MinGW reaches them through the
# shared stubs of its larger code models.
target_compile_options(parlour-objects PRIVATE -fno-lto $<$<BOOL:${MINGW}>:-mcmodel=small>)

set(objects $<TARGET_OBJECTS:parlour-objects>)
set(merged ${CMAKE_CURRENT_BINARY_DIR}/parlour${CMAKE_C_OUTPUT_EXTENSION})
separate_arguments(machine NATIVE_COMMAND "${CMAKE_C_FLAGS}")
list(FILTER machine INCLUDE REGEX "^(-m|--target=)") # -fsanitize would merge its runtime in too
set(merge ${CMAKE_C_COMPILER} ${machine} -r -nostdlib -o ${merged} ${objects})

if(APPLE)
  list(TRANSFORM CMAKE_OSX_ARCHITECTURES PREPEND "-arch;" OUTPUT_VARIABLE architectures)
  if(CMAKE_OSX_DEPLOYMENT_TARGET)
    list(APPEND merge -mmacosx-version-min=${CMAKE_OSX_DEPLOYMENT_TARGET})
  endif()
  set(commands COMMAND ${merge} ${architectures} -Wl,-exported_symbol,_parlour_*)
else()
  # On 32-bit x86, a program shares the compiler's own __x86.* helpers with its libraries.
  set(commands COMMAND ${merge}
               COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=parlour_*
                       --keep-global-symbol=__x86.* ${merged})
endif()
add_custom_command(OUTPUT ${merged} ${commands} DEPENDS parlour-objects ${objects}
                   COMMAND_EXPAND_LISTS VERBATIM)

add_library(parlour-core STATIC ${merged})
set_target_properties(parlour-core PROPERTIES LINKER_LANGUAGE C)
target_include_directories(parlour-core INTERFACE
                           $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
