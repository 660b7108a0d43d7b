#include "ui/touch.hpp"

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "core/ease.hpp"

namespace poise::ui {

Touch touch(Rect area, const char* id, int index) {
  constexpr float kHoverSeconds = 0.05F;
  const ImGuiIO& io = ImGui::GetIO();
  static_cast<std::vector<Rect>*>(io.UserData)->push_back(area);  // for Gui::widgets
  ImGui::PushID(index);
  ImGui::SetCursorScreenPos({area.min.x, area.min.y});
  const bool clicked =
      ImGui::InvisibleButton(id, {std::max(area.width(), 1.0F), std::max(area.height(), 1.0F)});
  float& glow = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID(id));
  ImGui::PopID();
  const float hovered = ImGui::IsItemHovered() ? 1.0F : 0.0F;
  ease(glow, ImGui::IsItemActive() ? 2.0F : hovered, io.DeltaTime, kHoverSeconds);
  const bool pointer_known = ImGui::IsMousePosValid();  // it is not once focus is lost
  return {.clicked = clicked,
          .held = pointer_known && ImGui::IsItemActive(),
          .released = pointer_known && ImGui::IsItemDeactivated(),
          .moved_over = moved_over(area),
          .glow = glow,
          .pointer = {io.MousePos.x, io.MousePos.y}};
}

bool moved_over(Rect area) {
  const ImGuiIO& io = ImGui::GetIO();
  return ImGui::IsWindowHovered() && area.contains({io.MousePos.x, io.MousePos.y}) &&
         (io.MouseDelta.x != 0 || io.MouseDelta.y != 0);
}

}  // namespace poise::ui
