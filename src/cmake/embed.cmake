# A build step: writes OUTPUT, a source file that defines poise::embedded() over FILES.

set(arrays "")
set(cases "")
foreach(path IN LISTS FILES)
  get_filename_component(name ${path} NAME)
  string(MAKE_C_IDENTIFIER ${name} array)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "const unsigned char ${array}[] = {${bytes}};\n")
  string(APPEND cases
    "  if (name == \"${name}\") return {reinterpret_cast<const char*>(${array}), sizeof ${array}};\n")
endforeach()

file(WRITE ${OUTPUT} "#include <stdexcept>
#include <string>
#include \"core/embedded.hpp\"
namespace {
${arrays}}
std::string_view poise::embedded(std::string_view name) {
${cases}  throw std::logic_error(\"no embedded file is named \" + std::string(name));
}
")
