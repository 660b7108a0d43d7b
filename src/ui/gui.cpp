#include "ui/gui.hpp"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#if IMGUI_VERSION_NUM >= 18930
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

#include <bit>
#include <cmath>
#include <limits>
#include <string_view>

#include "core/embedded.hpp"

// From 1.92 ImGui rasterises glyphs as they are needed, at any size.
#define POISE_IMGUI_SCALES_FONTS (IMGUI_VERSION_NUM >= 19200)
#define POISE_IMGUI_QUEUES_INPUT (IMGUI_VERSION_NUM >= 18700)

namespace poise::ui {
namespace {

struct FontSpec {
  std::string_view file;
  float height;
};

constexpr std::string_view kRegular = "Inter-Regular.otf";
constexpr std::string_view kSemiBold = "Inter-SemiBold.otf";

// In the order of Font.
constexpr std::array<FontSpec, 6> kFonts{{{kSemiBold, 13},
                                          {kRegular, 15},
                                          {kRegular, 17},
                                          {kSemiBold, 17},
                                          {kSemiBold, 25},
                                          {kSemiBold, 36}}};

constexpr ImWchar kPlaceholder = 0x25a1;  // a box

void begin_window(const char* name, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos({0.0F, 0.0F});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin(name, nullptr,
               flags | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
}

}  // namespace

Gui::Gui(SDL_Window* window, SDL_GLContext context) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;  // or it would write into the working folder
  ImGui::GetIO().UserData = &widgets_;
#if POISE_IMGUI_QUEUES_INPUT
  ImGui::GetIO().ConfigInputTrickleEventQueue = false;  // `changes_` does that, for every version
#endif
  ImGui::GetStyle().WindowBorderSize = 0.0F;
  ImGui::GetStyle().WindowPadding = {0.0F, 0.0F};
  ImGui_ImplSDL2_InitForOpenGL(window, context);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  // The back end has just turned this on, which would let the click that refocuses press things.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

float Gui::height(Font font) { return kFonts.at(static_cast<std::size_t>(font)).height; }

void Gui::want_letters_of(std::string_view text) const {
  constexpr unsigned char kFirstLeadBeyondLatin1 = 0xc4;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (const auto lead = static_cast<unsigned char>(text[at]); lead >= kFirstLeadBeyondLatin1) {
      const std::string_view letter = text.substr(at, std::countl_one(lead));
      if (letters_.find(letter) == std::string::npos) {
        letters_ += letter;
      }
    }
  }
}

void Gui::load_fonts(float pixels_per_unit) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.OversampleH = 2;
#if !POISE_IMGUI_SCALES_FONTS
  ImFontGlyphRangesBuilder builder;
  builder.AddRanges(atlas.GetGlyphRangesDefault());
  builder.AddText(letters_.c_str());
  ImVector<ImWchar> ranges;
  builder.BuildRanges(&ranges);
  config.GlyphRanges = ranges.Data;
#endif
  for (std::size_t index = 0; index < kFonts.size(); ++index) {
    const std::string_view file = embedded(kFonts[index].file);
    // ImGui only reads the bytes, but its signature also serves callers that hand them over.
    faces_[index] =
        atlas.AddFontFromMemoryTTF(const_cast<char*>(file.data()), static_cast<int>(file.size()),
                                   std::round(kFonts[index].height * pixels_per_unit), &config);
    faces_[index]->FallbackChar = kPlaceholder;
  }
#if !POISE_IMGUI_SCALES_FONTS
  atlas.Build();              // while the ranges exist
  if (font_scale_ != 0.0F) {  // the back end makes the first texture itself
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
  }
#endif
  font_scale_ = pixels_per_unit;
  letters_loaded_ = letters_.size();
}

void Gui::pass_pointer_on() {
  if (!changes_.empty()) {
    pointer_ = changes_.front();
    changes_.pop_front();
  }
  const glm::vec2 place = pointer_.place.value_or(glm::vec2(std::numeric_limits<float>::lowest()));
  ImGuiIO& io = ImGui::GetIO();
#if POISE_IMGUI_QUEUES_INPUT
  io.AddMousePosEvent(place.x, place.y);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer_.down);
#else
  io.MousePos = {place.x, place.y};
  io.MouseDown[ImGuiMouseButton_Left] = pointer_.down;
#endif
}

void Gui::begin_frame(const Screen& screen) {
  const float wanted = POISE_IMGUI_SCALES_FONTS ? 1.0F : screen.scale * screen.pixels_per_point;
  if (wanted != font_scale_ || letters_loaded_ != letters_.size()) {
    load_fonts(wanted);
  }
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  // A minimised window has no size for the back end, yet may still be asked for a screenshot.
  ImGui::GetIO().DisplaySize = {screen.size.x, screen.size.y};
  pass_pointer_on();
  ImGui::NewFrame();
  widgets_.clear();
  begin_window("screen", ImGuiWindowFlags_NoBringToFrontOnFocus);
}

void Gui::begin_cover() {
  ImGui::End();
  widgets_.clear();
  begin_window("cover", ImGuiWindowFlags_None);
}

void Gui::end_frame() {
  ImGui::End();
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace poise::ui
