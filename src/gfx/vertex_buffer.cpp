#include "gfx/vertex_buffer.hpp"

namespace poise::gfx {

void describe_vertices(std::initializer_list<Attribute> fields, std::size_t stride) {
  std::size_t offset = 0;
  GLuint location = 0;
  for (const auto& [components, type] : fields) {
    glEnableVertexAttribArray(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* const start = reinterpret_cast<const void*>(offset);
    glVertexAttribPointer(location, components, type, GL_FALSE, static_cast<GLsizei>(stride),
                          start);
    offset += components * (type == GL_FLOAT ? sizeof(GLfloat) : sizeof(GLshort));
    ++location;
  }
}

}  // namespace poise::gfx
