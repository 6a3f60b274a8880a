#include "clients/cli/seat/line_editor.h"

#include <histedit.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cwchar>
#include <exception>
#include <utility>

#include "clients/cli/display/line.h"
#include "clients/cli/failure.h"

namespace garrison::cli {
namespace {

constexpr int kLinesOfHistory = 500;
constexpr std::array kFatalSignals{SIGINT, SIGTERM, SIGQUIT};
constexpr std::array kDisturbingSignals{SIGWINCH, SIGCONT};

// A signal handler can reach nothing else. libedit's own handlers are no use to us: they work once,
// and only its own reader of keys sets them again.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
termios modes_found;
volatile std::sig_atomic_t last_disturbance = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

extern "C" void restore_terminal_and_die(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &modes_found);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

extern "C" void note_disturbance(int signal) {
  last_disturbance = signal;
}

template <typename Signals>
void handle(const Signals& signals, void (*handler)(int)) {
  for (const int signal : signals) static_cast<void>(std::signal(signal, handler));
}

// Bytes that are not UTF-8 are dropped.
bool read_character(wchar_t* character) {
  std::mbstate_t state{};
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1;) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): it has a state of its own
    const auto result = static_cast<std::ptrdiff_t>(std::mbrtowc(character, &byte, 1, &state));
    if (result >= 0) return true;
    if (result == -1) state = {};
  }
  return false;
}

}  // namespace

struct LineEditor::Parts {
  static Parts& of(EditLine* editor) {
    void* parts = nullptr;
    el_get(editor, EL_CLIENTDATA, &parts);
    return *static_cast<Parts*>(parts);
  }

  // libedit calls these three, and nothing may be thrown through it.

  static char* prompt_for(EditLine* editor) { return of(editor).prompt.data(); }

  static int next_key(EditLine* editor, wchar_t* key) {
    Parts& parts = of(editor);
    try {
      parts.start_line();
      if (!parts.thrown && parts.hooks.await_key() && read_character(key)) return 1;
    } catch (...) {
      parts.thrown = std::current_exception();
    }
    parts.abandoned = true;
    return 0;
  }

  static unsigned char complete(EditLine* editor, int /*key*/) {
    Parts& parts = of(editor);
    try {
      const std::string completed = parts.hooks.complete(parts.line_to_cursor());
      const LineInfoW* line = el_wline(editor);
      el_deletestr(editor, static_cast<int>(line->cursor - line->buffer));
      el_insertstr(editor, completed.c_str());
    } catch (...) {
      parts.thrown = std::current_exception();
    }
    return CC_REFRESH;
  }

  // libedit empties its line as it begins to read, so this must wait until it asks for a key.
  void start_line() {
    if (start.empty()) return;
    el_insertstr(editor.get(), std::exchange(start, "").c_str());
    static_cast<void>(std::fputc('\r', output));
    el_set(editor.get(), EL_REFRESH);
  }

  [[nodiscard]] std::string line_to_cursor() const {
    const LineInfo* line = el_line(editor.get());
    return {line->buffer, line->cursor};
  }

  std::FILE* output = nullptr;
  std::unique_ptr<History, void (*)(History*)> past{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{nullptr, el_end};
  std::string prompt;
  std::string start;
  Hooks hooks;
  bool abandoned = false;
  std::exception_ptr thrown;
};

LineEditor::LineEditor(std::FILE* output) : parts_(std::make_unique<Parts>()) {
  tcgetattr(STDIN_FILENO, &modes_found);
  parts_->output = output;
  parts_->editor.reset(el_init("garrison", stdin, output, stderr));
  EditLine* editor = parts_->editor.get();
  if (editor == nullptr || !parts_->past) throw Failure("cannot set up the terminal");

  HistEvent event;
  history(parts_->past.get(), &event, H_SETSIZE, kLinesOfHistory);
  history(parts_->past.get(), &event, H_SETUNIQUE, 1);
  el_set(editor, EL_CLIENTDATA, parts_.get());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, parts_->past.get());
  el_set(editor, EL_PROMPT, Parts::prompt_for);
  el_set(editor, EL_GETCFN, Parts::next_key);
  // The narrow form of this call leaks its copies of the two strings.
  el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", Parts::complete);
  for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"^R", "em-inc-search-prev"},
                                    {"\\e[3~", "ed-delete-next-char"}}) {
    el_set(editor, EL_BIND, key, action, nullptr);
  }
  el_source(editor, nullptr);
  handle(kFatalSignals, restore_terminal_and_die);
  handle(kDisturbingSignals, note_disturbance);
  el_set(editor, EL_PREP_TERM, 1);
}

LineEditor::~LineEditor() {
  parts_->editor.reset();
  handle(kFatalSignals, SIG_DFL);
  handle(kDisturbingSignals, SIG_DFL);
}

std::optional<std::string> LineEditor::read(const std::string& prompt, const std::string& start,
                                            Hooks hooks) {
  parts_->prompt = prompt;
  parts_->start = start;
  parts_->hooks = std::move(hooks);
  parts_->abandoned = false;
  int count = 0;
  const char* typed = el_gets(parts_->editor.get(), &count);
  // Keys pressed before the next prompt must not be echoed into the story.
  el_set(parts_->editor.get(), EL_PREP_TERM, 1);
  if (parts_->thrown) std::rethrow_exception(std::exchange(parts_->thrown, nullptr));
  if (typed == nullptr || parts_->abandoned) return std::nullopt;

  std::string line = typed;
  if (line.ends_with('\n')) line.pop_back();
  HistEvent event;
  if (!line.empty()) history(parts_->past.get(), &event, H_ENTER, line.c_str());
  return line;
}

int LineEditor::columns_to_cursor() const {
  return Line(parts_->prompt + parts_->line_to_cursor()).width();
}

void LineEditor::redraw() {
  el_set(parts_->editor.get(), EL_REFRESH);
}

LineEditor::Disturbance LineEditor::take_disturbance() {
  const int signal = last_disturbance;
  if (signal == 0) return Disturbance::kNone;
  last_disturbance = 0;
  el_resize(parts_->editor.get());
  if (signal == SIGWINCH) return Disturbance::kResized;
  // The shell has had the terminal meanwhile, and set its own modes.
  el_set(parts_->editor.get(), EL_PREP_TERM, 0);
  el_set(parts_->editor.get(), EL_PREP_TERM, 1);
  return Disturbance::kResumed;
}

}  // namespace garrison::cli
