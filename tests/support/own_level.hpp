#pragma once

#include <filesystem>
#include <fstream>
#include <string>

namespace poise::test {

/// Writes a player's Ballast level that one pour on the right wins, by renaming as editors do.
/// `more` begins at line 11.
inline std::filesystem::path save_level(const std::filesystem::path& file, const std::string& title,
                                        const std::string& more = "") {
  const std::filesystem::path draft = file.parent_path() / "draft";
  std::ofstream(draft) << "format = 1\nmode = 'ballast'\ntitle = '" << title << "'\nmap = '''\n"
                       << "##############\n##::::::::::##\n##:::::S:::G##\n##::::::::::##\n"
                       << "##############\n'''\n"
                       << more;
  rename(draft, file);
  return file;
}

}  // namespace poise::test
