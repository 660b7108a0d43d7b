#pragma once

#include <glad/gl.h>

// Each changes OpenGL's state from what begin_frame set, for as long as it lives.
namespace poise::gfx {

class Switched {
 public:
  Switched(GLenum capability, bool on)
      : capability_(capability), was_on_(glIsEnabled(capability) != 0) {
    set(on);
  }
  ~Switched() { set(was_on_); }
  Switched(const Switched&) = delete;
  Switched& operator=(const Switched&) = delete;

 private:
  void set(bool on) const { (on ? glEnable : glDisable)(capability_); }

  GLenum capability_;
  bool was_on_;
};

/// For what is see-through: hidden by what is in front, but hiding nothing.
class NoDepthWrites {
 public:
  NoDepthWrites() { glDepthMask(GL_FALSE); }
  ~NoDepthWrites() { glDepthMask(GL_TRUE); }
  NoDepthWrites(const NoDepthWrites&) = delete;
  NoDepthWrites& operator=(const NoDepthWrites&) = delete;
};

}  // namespace poise::gfx
