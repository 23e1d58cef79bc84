#include "call.hpp"

#include <array>
#include <atomic>
#include <cassert>
#include <utility>

namespace boyi::python {
namespace {

thread_local Call* current_call = nullptr;
std::atomic<Language> chosen_language = Language::english;

nb::object package(const char* name) { return nb::module_::import_("boyi").attr(name); }

void raise_error(const char* type, const Error& error, nb::handle cause = {}) {
  const Place place = error.place().value_or(Place());
  const nb::object raised =
      nb::module_::import_("boyi._errors")
          .attr("from_library")(package(type), to_python(std::string_view(error.what())),
                                cause ? cause : nb::none(), place.line, place.column);
  PyErr_SetObject(raised.type().ptr(), raised.ptr());
}

/// Null for None.
nb::handle listener_of(nb::handle value, const std::string& name) {
  if (value.is_none()) return {};
  if (PyCallable_Check(value.ptr()) == 0) refuse(value, name, "a function");
  return value;
}

}  // namespace

Call::Call(const nb::dict& keywords, std::optional<double> seconds) : Call() {
  limits_.max_seconds = seconds;
  for (const auto [key, value] : keywords) {
    const auto name = as<std::string>(key, "a keyword");
    if (name == "max_seconds") {
      read(value, name, limits_.max_seconds);
    } else if (name == "max_memory") {
      limits_.max_memory = std::min<std::size_t>(as<std::size_t>(value, name), PTRDIFF_MAX);
    } else if (name == "guess") {
      if (as<bool>(value, name)) limits_.guess = warn;
    } else if (name == "progress") {
      progress_ = listener_of(value, name);
    } else if (name == "trace") {
      trace_ = listener_of(value, name);
      if (trace_) limits_.trace = trace;
    } else {
      throw nb::type_error(("unexpected keyword argument '" + name + "'").c_str());
    }
  }
}

void Call::run(const std::function<void()>& work) {
  const LanguageScope language(chosen_language);
  Call* const outer = std::exchange(current_call, this);  // A game's function may ask boyi too.
  // A thread's first look at exceptions allocates, and aborts if it cannot. So it comes now, and
  // not with the exception that says that memory has run out.
  std::current_exception();
  std::exception_ptr failure;
  release_gil();
  try {
    work();
  } catch (const std::exception&) {
    failure = std::current_exception();
  }
  take_gil();
  if (!pending_) pending_ = failure;
  current_call = outer;
  if (pending_) std::rethrow_exception(std::exchange(pending_, nullptr));
}

void Call::in_python(const std::function<void()>& step) {
  assert(current_call != nullptr);
  Call& call = *current_call;
  call.take_gil();
  const bool outer = std::exchange(call.is_in_python_, true);
  try {
    step();
  } catch (const std::exception&) {
    call.is_in_python_ = outer;
    throw;
  }
  call.is_in_python_ = outer;
}

void Call::tell(const std::function<void()>& step) {
  try {
    if (!pending_) in_python(step);
  } catch (const nb::python_error&) {
    pending_ = std::current_exception();
  }
  if (!is_in_python_) release_gil();
}

bool Call::is_interrupted() {
  current_call->tell([] {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  });
  return current_call->pending_ != nullptr;
}

void Call::report(const Progress& progress) {
  const nb::handle listener = current_call->progress_;
  if (!listener) return;
  current_call->tell([&] {
    listener(package("Progress")(to_python(progress.unit), progress.done, to_python(progress.total),
                                 progress.seconds));
  });
}

void Call::trace(std::string_view line) {
  const nb::handle listener = current_call->trace_;
  if (listener) current_call->tell([&] { listener(to_python(line)); });
}

void Call::warn(std::string_view conjecture) {
  current_call->tell([&] {
    nb::module_::import_("boyi._errors")
        .attr("warn")(to_python(conjecture), to_python(note_for_python(conjecture)));
  });
}

void Call::take_gil() {
  if (released_ != nullptr) PyEval_RestoreThread(std::exchange(released_, nullptr));
}

void Call::release_gil() {
  if (released_ == nullptr) released_ = PyEval_SaveThread();
}

void set_language(Language language) { chosen_language = language; }

void translate_errors() {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const InputError& error) {
      raise_error("InputError", error);
    } catch (const LimitError& error) {
      constexpr std::array causes = {"size", "time", "memory", "stop"};
      raise_error("LimitError", error, nb::str(causes.at(static_cast<std::size_t>(error.cause()))));
    } catch (const Error& error) {
      raise_error("Error", error);
    }
  });
}

}  // namespace boyi::python
