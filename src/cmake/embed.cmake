# A build step: writes NAME.cpp, which defines poise::NAME() and poise::NAME_names() over FILES.
# A file is known by its path from ROOT, or without a ROOT by its own name.

set(arrays "")
set(cases "")
set(names "")
foreach(path IN LISTS FILES)
  if(ROOT)
    file(RELATIVE_PATH name ${ROOT} ${path})
  else()
    get_filename_component(name ${path} NAME)
  endif()
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND cases
    "  if (name == \"${name}\") return {reinterpret_cast<const char*>(${array}), sizeof ${array}};\n")
  string(APPEND names "\"${name}\",")
endforeach()

file(WRITE ${NAME}.cpp "#include <stdexcept>
#include <string>
#include \"core/embedded.hpp\"
namespace {
${arrays}}
namespace poise {
std::string_view ${NAME}(std::string_view name) {
${cases}  throw std::logic_error(\"no embedded file is named \" + std::string(name));
}
std::vector<std::string_view> ${NAME}_names() { return {${names}}; }
}
")
