#pragma once

#include <memory>
#include <string>

#include "sim/tilt/course/course.hpp"
#include "store/table.hpp"

namespace poise::store {

/// The keys of a Tilt level. Throws InputError.
std::shared_ptr<const tilt::Course> read_course(const Table& table);

/// As a line of such a file.
std::string write_medals(const tilt::Medals& medals);

}  // namespace poise::store
