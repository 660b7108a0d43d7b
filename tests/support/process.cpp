#include "support/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace poise::test {

using namespace std::chrono_literals;

Words words(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<std::string>(stream), {}};
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      return false;
    }
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

Process::Process(const Words& command, const Words& environment) {
  Words line = words("env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER");
  line.insert(line.end(), environment.begin(), environment.end());
  line.insert(line.end(), command.begin(), command.end());
  std::vector<char*> arguments;
  for (std::string& word : line) {
    arguments.push_back(word.data());
  }
  arguments.push_back(nullptr);
  const std::string out = streams_.path() / "out";
  const std::string err = streams_.path() / "err";

  id_ = fork();
  if (id_ < 0) {
    throw std::runtime_error("could not start " + command.front());
  }
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // even if the test crashes
    dup2(creat(out.c_str(), S_IRWXU), STDOUT_FILENO);
    dup2(creat(err.c_str(), S_IRWXU), STDERR_FILENO);
    if (chdir(folder().c_str()) == 0) {
      execvp(arguments[0], arguments.data());
    }
    _exit(EXIT_FAILURE);
  }
}

Process::~Process() { terminate(); }

void Process::reap(int options) {
  int status = 0;
  if (!status_ && waitpid(id_, &status, options) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }
}

// Not from getrusage, whose figure includes what the parent held when it forked.
double Process::cpu_seconds() const {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(id_, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("the process has ended");
  }
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

double Process::peak_bytes() const {
  const Words status = words(read_file("/proc/" + std::to_string(id_) + "/status"));
  const auto label = std::ranges::find(status, "VmHWM:");
  return label == status.end() ? 0.0 : 1024.0 * std::stod(*std::next(label));
}

bool Process::running() {
  reap(WNOHANG);
  return !status_;
}

int Process::wait() {
  reap(0);
  return status_.value_or(-1);
}

int Process::terminate() {
  if (running()) {
    kill(id_, SIGTERM);
  }
  return wait();
}

Words poise_command(const std::string& arguments) {
  Words command = words(arguments);
  command.insert(command.begin(), POISE_EXECUTABLE);
  return command;
}

std::vector<nlohmann::json> simulate(const std::string& arguments) {
  Process process(poise_command("sim " + arguments));
  if (process.wait() != 0) {
    throw std::runtime_error(process.err());
  }
  std::vector<nlohmann::json> reports;
  std::istringstream lines(process.out());
  for (std::string line; std::getline(lines, line);) {
    reports.push_back(nlohmann::json::parse(line));
  }
  return reports;
}

}  // namespace poise::test
