#include "clients/cli/console/line_editor.h"

#include <histedit.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cwchar>
#include <exception>
#include <utility>

#include "clients/cli/system/failure.h"
#include "clients/cli/text/line.h"

namespace garrison::cli {
namespace {

constexpr int kLinesOfHistory = 500;
constexpr std::array kFatalSignals{SIGINT, SIGTERM, SIGQUIT};
constexpr std::array kTerminalSignals{SIGWINCH, SIGCONT};

// A signal handler can reach only globals. libedit's own handlers are no use to us: they work once,
// and only its own reader of keys sets them again.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
termios modes_found;
volatile std::sig_atomic_t last_terminal_signal = 0;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

extern "C" void restore_terminal_and_die(int signal) {
  tcsetattr(STDIN_FILENO, TCSANOW, &modes_found);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

extern "C" void note_terminal_signal(int signal) {
  last_terminal_signal = signal;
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

struct LineEditor::Impl {
  static Impl& of(EditLine* editor) {
    void* impl = nullptr;
    el_get(editor, EL_CLIENTDATA, &impl);
    return *static_cast<Impl*>(impl);
  }

  // libedit calls these three, and nothing may be thrown through it.

  static char* prompt_for(EditLine* editor) { return of(editor).prompt.data(); }

  static int next_key(EditLine* editor, wchar_t* key) {
    Impl& impl = of(editor);
    try {
      impl.start_line();
      if (!impl.thrown && impl.hooks.await_key() && read_character(key)) return 1;
    } catch (...) {
      impl.thrown = std::current_exception();
    }
    impl.abandoned = true;
    return 0;
  }

  static unsigned char complete(EditLine* editor, int /*key*/) {
    Impl& impl = of(editor);
    try {
      const std::string completed = impl.hooks.complete(impl.line_to_cursor());
      const LineInfoW* line = el_wline(editor);
      el_deletestr(editor, static_cast<int>(line->cursor - line->buffer));
      el_insertstr(editor, completed.c_str());
    } catch (...) {
      impl.thrown = std::current_exception();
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
  std::unique_ptr<History, void (*)(History*)> past_lines{history_init(), history_end};
  std::unique_ptr<EditLine, void (*)(EditLine*)> editor{nullptr, el_end};
  std::string prompt;
  std::string start;
  Hooks hooks;
  bool abandoned = false;
  std::exception_ptr thrown;
};

LineEditor::LineEditor(std::FILE* output) : impl_(std::make_unique<Impl>()) {
  tcgetattr(STDIN_FILENO, &modes_found);
  impl_->output = output;
  impl_->editor.reset(el_init("garrison", stdin, output, stderr));
  EditLine* editor = impl_->editor.get();
  if (editor == nullptr || !impl_->past_lines) throw Failure("cannot set up the terminal");

  HistEvent event;
  history(impl_->past_lines.get(), &event, H_SETSIZE, kLinesOfHistory);
  history(impl_->past_lines.get(), &event, H_SETUNIQUE, 1);
  el_set(editor, EL_CLIENTDATA, impl_.get());
  el_set(editor, EL_EDITOR, "emacs");
  el_set(editor, EL_HIST, history, impl_->past_lines.get());
  el_set(editor, EL_PROMPT, Impl::prompt_for);
  el_set(editor, EL_GETCFN, Impl::next_key);
  // The narrow form of this call leaks its copies of the two strings.
  el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", Impl::complete);
  for (const auto& [key, action] : {std::pair{"^I", "complete"},
                                    {"^W", "ed-delete-prev-word"},
                                    {"^R", "em-inc-search-prev"},
                                    {"\\e[3~", "ed-delete-next-char"}}) {
    el_set(editor, EL_BIND, key, action, nullptr);
  }
  el_source(editor, nullptr);
  handle(kFatalSignals, restore_terminal_and_die);
  handle(kTerminalSignals, note_terminal_signal);
  el_set(editor, EL_PREP_TERM, 1);
}

LineEditor::~LineEditor() {
  impl_->editor.reset();
  handle(kFatalSignals, SIG_DFL);
  handle(kTerminalSignals, SIG_DFL);
}

std::optional<std::string> LineEditor::read(const std::string& prompt, const std::string& start,
                                            Hooks hooks) {
  impl_->prompt = prompt;
  impl_->start = start;
  impl_->hooks = std::move(hooks);
  impl_->abandoned = false;
  int count = 0;
  const char* typed = el_gets(impl_->editor.get(), &count);
  // Keys pressed before the next prompt must not be echoed into the story.
  el_set(impl_->editor.get(), EL_PREP_TERM, 1);
  if (impl_->thrown) std::rethrow_exception(std::exchange(impl_->thrown, nullptr));
  if (typed == nullptr || impl_->abandoned) return std::nullopt;

  std::string line = typed;
  if (line.ends_with('\n')) line.pop_back();
  HistEvent event;
  if (!line.empty()) history(impl_->past_lines.get(), &event, H_ENTER, line.c_str());
  return line;
}

int LineEditor::columns_to_cursor() const {
  return Line(impl_->prompt + impl_->line_to_cursor()).width();
}

void LineEditor::redraw() {
  el_set(impl_->editor.get(), EL_REFRESH);
}

LineEditor::TerminalChange LineEditor::take_terminal_change() {
  const int signal = last_terminal_signal;
  if (signal == 0) return TerminalChange::kNone;
  last_terminal_signal = 0;
  el_resize(impl_->editor.get());
  if (signal == SIGWINCH) return TerminalChange::kResized;
  // The shell has had the terminal meanwhile, and set its own modes.
  el_set(impl_->editor.get(), EL_PREP_TERM, 0);
  el_set(impl_->editor.get(), EL_PREP_TERM, 1);
  return TerminalChange::kResumed;
}

}  // namespace garrison::cli
