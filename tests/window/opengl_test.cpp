// These draw in this process, so that they can ask OpenGL what happened.
#include <gtest/gtest.h>
#include <malloc.h>

#include <cstdlib>

#include "app/window.hpp"
#include "gfx/frame.hpp"
#include "modes/lab/ocean/sea_surface.hpp"
#include "modes/mode.hpp"
#include "modes/mode_table.hpp"
#include "support/desktop.hpp"
#include "support/runs.hpp"

namespace poise {
namespace {

constexpr GLuint kMostNames = 10'000;

class OpenGl : public testing::Test {
 protected:
  void SetUp() override {
    setenv("DISPLAY", display_.name().c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("LP_NUM_THREADS", "0", 1);  // with threads, llvmpipe's own heap comes and goes by 3 MB
    window_ = std::make_unique<Window>(store::Preferences(), glm::ivec2(320, 240));
    gui_ = std::make_unique<ui::Gui>(window_->handle(), window_->context());
  }

  void forget_programs() { programs_ = {}; }

  void show_frame(Mode& mode, const Controls& controls = {}, Look look = {}) {
    const Frame frame{window_->screen(), 0.016F, 0.5F, programs_, look};
    mode.control(controls, frame.screen);
    mode.step();
    gfx::begin_frame(window_->pixels(), palette::kGround);
    mode.draw(frame);
    gui_->begin_frame(frame.screen);
    std::vector<Command> pressed;
    mode.hud(ui::Canvas(*gui_, frame.screen), frame, pressed);
    ui::Gui::end_frame();
    SDL_GL_SwapWindow(window_->handle());
  }

 private:
  test::VirtualDisplay display_;
  std::unique_ptr<Window> window_;
  std::unique_ptr<ui::Gui> gui_;
  gfx::Programs programs_;
};

/// A driver may hold on to a program and its shaders for a while after they are deleted.
int undeleted(GLuint name, auto is, auto get) {
  GLint deleted = GL_TRUE;
  if (is(name) == GL_TRUE) {
    get(name, GL_DELETE_STATUS, &deleted);
  }
  return deleted == GL_TRUE ? 0 : 1;
}

int live_objects() {
  int count = 0;
  for (GLuint name = 1; name < kMostNames; ++name) {
    for (const auto is :
         {glIsBuffer, glIsVertexArray, glIsTexture, glIsFramebuffer, glIsRenderbuffer}) {
      count += is(name);
    }
    count +=
        undeleted(name, glIsProgram, glGetProgramiv) + undeleted(name, glIsShader, glGetShaderiv);
  }
  return count;
}

TEST_F(OpenGl, SwitchingLabsAThousandTimesLeaksNothing) {
  std::vector<std::unique_ptr<Mode>> labs;
  show_frame(*mode_table().front().make_mode({}));  // ImGui makes its own objects on first use
  forget_programs();
  const int objects_without_labs = live_objects();
  for (const ModeEntry& entry : mode_table()) {
    if (entry.is_lab) {
      labs.push_back(entry.make_mode({}));
    }
  }
  // Each lab is also reset once in a round, which makes all of its objects anew.
  const auto switch_labs = [&](std::size_t rounds) {
    for (std::size_t visit = 0; visit < rounds * 252U; ++visit) {
      const bool resets = visit % 252 < labs.size();
      show_frame(*labs[visit % labs.size()],
                 resets ? Controls{.commands = {Command::retry}} : Controls{});
    }
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
  };
  const double bytes = switch_labs(2);
  const int objects = live_objects();
  EXPECT_LT(switch_labs(4) - bytes, 200e3) << "bytes gained in 1,008 switches";
  EXPECT_EQ(live_objects(), objects);
  labs.clear();
  forget_programs();
  EXPECT_EQ(live_objects(), objects_without_labs);
  EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
}

TEST_F(OpenGl, EveryModeDrawsWithoutAnError) {
  for (const ModeEntry& entry : mode_table()) {
    const std::unique_ptr<Mode> mode = entry.make_mode({.bot = !entry.is_lab});
    for (int frame = 0; frame < 100; ++frame) {
      show_frame(*mode);
    }
    show_frame(*mode, {}, {.fine = true});
    show_frame(*mode, {}, {.shadows = false});
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR}) << entry.name;
  }
}

TEST_F(OpenGl, OpeningAModeAgainBuildsNoProgram) {
  const auto program_count = [] {
    int count = 0;
    for (GLuint name = 1; name < kMostNames; ++name) {
      count += undeleted(name, glIsProgram, glGetProgramiv);
    }
    return count;
  };
  for (const ModeEntry& entry : mode_table()) {
    show_frame(*entry.make_mode({}));
    const int built = program_count();
    const std::unique_ptr<Mode> again = entry.make_mode({});
    show_frame(*again);
    EXPECT_EQ(program_count(), built) << entry.name;
  }
}

struct SeaVertex {
  glm::vec2 rest;
  glm::vec3 position;
  glm::vec3 normal;
  float cell;
};

/// What the game's own vertex shader puts out, by transform feedback.
std::vector<SeaVertex> read_back(const ocean::Sea& sea, double time) {
  constexpr int kRows = 200;
  const ocean::SeaSurface surface(kRows);
  gfx::Programs programs;
  const gfx::Viewport viewport({.area = {{0, 0}, {320, 240}},
                                .target = {0, 2, 0},
                                .distance = 12,
                                .yaw = 0.7F,
                                .pitch = 0.2F},
                               1, programs);
  surface.draw(sea, time, viewport);
  GLint program = 0;
  glGetIntegerv(GL_CURRENT_PROGRAM, &program);
  const std::array outputs{"v_rest", "v_position", "v_normal", "v_cell"};
  glTransformFeedbackVaryings(program, outputs.size(), outputs.data(), GL_INTERLEAVED_ATTRIBS);
  glLinkProgram(program);
  surface.draw(sea, time, viewport);  // linking forgot the uniforms

  std::vector<SeaVertex> vertices(std::size_t{kRows + 1} * (kRows + 1));
  const auto bytes = static_cast<GLsizeiptr>(std::span(vertices).size_bytes());
  const gfx::Buffer buffer;
  glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer.name());
  glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
  glBeginTransformFeedback(GL_POINTS);
  glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(vertices.size()));
  glEndTransformFeedback();
  glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, vertices.data());
  return vertices;
}

TEST_F(OpenGl, TheOceanShaderMatchesTheFormulaAndFiniteDifferences) {
  for (const auto& [wind, time] : {std::pair{4.0, 0.0}, {20.0, 86400.0}}) {
    const ocean::Sea sea(3, test::with({{&ocean::kWind, wind}}));
    const auto formula = [&sea, time = time](glm::dvec2 rest) {
      glm::dvec3 position(rest.x, 0, rest.y);
      for (const ocean::Train& train : sea.trains()) {
        const double phase = train.wavenumber * glm::dot(train.direction, rest) -
                             std::sqrt(9.8 * train.wavenumber) * time + train.first_phase;
        const glm::dvec2 sideways =
            train.steepness * train.amplitude * train.direction * std::cos(phase);
        position += glm::dvec3(sideways.x, train.amplitude * std::sin(phase), sideways.y);
      }
      return position;
    };
    int compared = 0;
    for (const SeaVertex& vertex : read_back(sea, time)) {
      if (1.6 * sea.trains().back().wavenumber * vertex.cell > 1) {
        continue;  // farther out, the shortest waves are left to the fragment shader
      }
      const glm::dvec2 rest = vertex.rest;
      const glm::dvec2 dx(1e-3, 0);
      const glm::dvec2 dz(0, 1e-3);
      const glm::dvec3 normal = glm::cross(formula(rest + dz) - formula(rest - dz),
                                           formula(rest + dx) - formula(rest - dx));
      ASSERT_LT(glm::distance(glm::dvec3(vertex.position), formula(rest)), 1e-4);
      ASSERT_LT(glm::distance(glm::dvec3(vertex.normal), glm::normalize(normal)), 1e-4);
      ++compared;
    }
    EXPECT_GT(compared, 15'000);
  }
}

}  // namespace
}  // namespace poise
