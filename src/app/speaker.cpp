#include "app/speaker.hpp"

#include <SDL.h>

#include <chrono>
#include <memory>

namespace poise {
namespace {

constexpr Uint16 kSamplesPerBuffer = 512;  // 11 ms
constexpr std::chrono::seconds kBetweenTries{1};
constexpr std::chrono::milliseconds kFadeBeforeClosing{50};

using Library = std::unique_ptr<void, decltype(&SDL_UnloadObject)>;

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): the type is ALSA's
void ignore_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                  const char* /*format*/, ...) {}

/// Where there is no sound card ALSA prints a page of errors, and SDL has no switch for that. It
/// stays quiet while the result is kept.
Library hush_alsa() {
  Library alsa(SDL_LoadObject("libasound.so.2"), SDL_UnloadObject);
  if (void* const set =
          alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
    reinterpret_cast<int (*)(decltype(&ignore_error))>(set)(ignore_error);
  }
  return alsa;
}

/// Starts SDL's audio afresh, because the sound server itself may have gone and come back.
class Device {
 public:
  explicit Device(const SDL_AudioSpec& format)
      : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
        id_(started_ ? SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0) : 0) {
    SDL_PauseAudioDevice(id_, 0);
  }
  ~Device() {
    if (started_) {
      SDL_QuitSubSystem(SDL_INIT_AUDIO);  // which closes it
    }
  }
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  [[nodiscard]] bool playing() const { return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_PLAYING; }

 private:
  bool started_;
  SDL_AudioDeviceID id_;
};

}  // namespace

Speaker::Speaker() {
#ifdef __linux__
  // Without either there is no sound server to find, and looking leaves files in the home folder.
  if (SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("PULSE_SERVER") == nullptr) {
    SDL_SetHint(SDL_HINT_AUDIODRIVER, "alsa");
  }
#endif
}

Speaker::~Speaker() {
  if (keeper_.joinable()) {
    quit_.set_value();
    keeper_.join();
  }
}

void Speaker::play(const audio::Sound& sound) {
  if (volume_ == 0.0F) {
    return;
  }
  steps_.post(sound);
  wanted_ = true;
  if (!keeper_.joinable()) {
    keeper_ = std::thread(&Speaker::keep_device_open, this);
  }
}

void Speaker::keep_device_open() {
  const Library alsa = hush_alsa();
  SDL_AudioSpec format{};
  format.freq = audio::kSampleRate;
  format.format = AUDIO_F32SYS;
  format.channels = audio::Stereo::length();
  format.samples = kSamplesPerBuffer;
  format.callback = fill;
  format.userdata = this;

  const std::future<void> quit = quit_.get_future();
  std::optional<Device> device;
  do {
    if (wanted_.exchange(false) && !device) {
      while (steps_.take()) {
        // These are stale, and with no device open nothing else is taking them.
      }
      synthesiser_ = {};
      device.emplace(format);
    }
    if (device && !device->playing()) {
      device.reset();
    }
  } while (quit.wait_for(kBetweenTries) == std::future_status::timeout);

  if (device) {
    volume_ = 0.0F;
    std::this_thread::sleep_for(kFadeBeforeClosing);
  }
}

void Speaker::fill(void* speaker, std::uint8_t* bytes, int count) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  while (const std::optional<audio::Sound> sound = self.steps_.take()) {
    self.synthesiser_.play(*sound);
  }
  self.synthesiser_.render({reinterpret_cast<audio::Stereo*>(bytes), count / sizeof(audio::Stereo)},
                           self.volume_);
}

}  // namespace poise
