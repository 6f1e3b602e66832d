# Lists the keys of data/messages in two headers, against which SentenceKey checks each key while it
# is compiled. A header is only written when its list changes, so rewording a sentence recompiles
# nothing but the catalogue.

set(MARELLE_GENERATED "${PROJECT_BINARY_DIR}/generated")
# The catalogues that the games' page has no use for, and leaves out.
set(MARELLE_OTHER_CATALOGUES
  "(bots|class|exercises|explain|marking|mouse|replay|screen|services|terminal|workshop)\\.txt$")
# Those whose keys only TypeScript and Python spell.
set(unnamed_catalogues "(explain|page|replay|workshop)\\.txt$")

# Sets VARIABLE to the keys of a catalogue, in order.
function(marelle_read_keys variable path)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${path}")
  file(READ "${path}" text)
  string(REGEX MATCHALL "\n[A-Za-z0-9_.-]+ *=" keys "\n${text}")
  list(TRANSFORM keys REPLACE "[\n =]" "")
  list(SORT keys)
  set(${variable} "${keys}" PARENT_SCOPE)
endfunction()

# marelle_list_keys(HEADER ARRAY key...)
function(marelle_list_keys header array)
  list(SORT ARGN)
  list(JOIN ARGN "\",\n    \"" keys)
  file(CONFIGURE OUTPUT "${MARELLE_GENERATED}/marelle/keys/${header}" @ONLY CONTENT [[
#pragma once
namespace marelle::detail {
inline constexpr const char* @array@[]{
    "@keys@"};
}
]])
endfunction()

block()
  set(messages "${PROJECT_SOURCE_DIR}/data/messages")
  file(GLOB catalogues CONFIGURE_DEPENDS RELATIVE "${messages}/en" "${messages}/en/*.txt")
  set(common "")
  set(others "")
  foreach(name IN LISTS catalogues)
    marelle_read_keys(english "${messages}/en/${name}")
    marelle_read_keys(french "${messages}/fr/${name}")
    if(NOT english STREQUAL french)
      set(lone ${english} ${french})
      foreach(key IN LISTS english)
        if(key IN_LIST french)
          list(REMOVE_ITEM lone "${key}")
        endif()
      endforeach()
      message(FATAL_ERROR "The keys of ${name} differ between the two languages: ${lone}")
    elseif(name MATCHES "${unnamed_catalogues}")
      continue()
    elseif(name MATCHES "${MARELLE_OTHER_CATALOGUES}")
      list(APPEND others ${english})
    else()
      list(APPEND common ${english})
    endif()
  endforeach()
  marelle_list_keys(common.hpp common_keys ${common})
  marelle_list_keys(others.hpp other_keys ${others})
endblock()
