# Finds the game's fonts with fontconfig, and stages them. A distribution may have them as .otf or
# .ttf files, as faces of one .ttc or as weights of a variable font, so font_files.h tells the game
# which.
set(PARLOUR_FONT_DIR "" CACHE PATH "A folder with Inter or Vollkorn, searched before the installed fonts")

# Lists each face under two names, as a variable font's weights need not have a PostScript name.
# They are sorted, so that the choice is the same on every run.
function(list_faces result program)
  set(place "|%{index}|%{file}\\n")
  execute_process(COMMAND ${program} "--format=%{postscriptname}${place}%{family[0]}-%{style[0]}${place}"
                          ${ARGN} OUTPUT_VARIABLE faces)
  string(REPLACE "\n" ";" faces "${faces}")
  list(SORT faces)
  set(${result} ${faces} PARENT_SCOPE)
endfunction()

find_program(FC_LIST fc-list REQUIRED)
list_faces(faces ${FC_LIST})
set(searched "among the installed fonts")
# A distribution's copy goes before a user's own.
set(packaged ${faces})
list(FILTER packaged INCLUDE REGEX "\\|/usr/share/")
list(PREPEND faces ${packaged})
if(PARLOUR_FONT_DIR)
  find_program(FC_SCAN fc-scan REQUIRED)
  list_faces(named ${FC_SCAN} ${PARLOUR_FONT_DIR})
  list(PREPEND faces ${named})
  string(PREPEND searched "in ${PARLOUR_FONT_DIR} or ")
endif()

file(GLOB stale ${staged}/fonts/*)
macro(stage_font family weight)
  if(NOT ";${faces};" MATCHES ";${family}-${weight}\\|([0-9]+)\\|([^;]+\\.(otf|ttf|ttc));")
    message(FATAL_ERROR "There is no ${family} ${weight} (.otf, .ttf or .ttc) ${searched}. "
                        "Install the ${family} font, or name its folder with -DPARLOUR_FONT_DIR.")
  endif()
  set(${family}_${weight}_index ${CMAKE_MATCH_1})
  set(original ${CMAKE_MATCH_2})
  get_filename_component(name ${original} NAME)
  set(${family}_${weight}_file ${name})
  configure_file(${original} ${staged}/fonts/${name} COPYONLY)
  list(REMOVE_ITEM stale ${staged}/fonts/${name})
endmacro()
stage_font(Inter Medium)
stage_font(Inter Bold)
stage_font(Vollkorn Black)
if(stale)
  file(REMOVE ${stale})
endif()

configure_file(font_files.h.in ${PROJECT_BINARY_DIR}/generated/res/font_files.h @ONLY)
add_library(parlour-fonts INTERFACE)
target_include_directories(parlour-fonts INTERFACE ${PROJECT_BINARY_DIR}/generated)
