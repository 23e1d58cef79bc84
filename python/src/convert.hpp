// Python's values as the library's, and back. Nothing is rounded: what does not fit is an
// InputError. All of this needs the GIL.
#pragma once

#include <nanobind/nanobind.h>

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "boyi/boyi.hpp"

namespace boyi::python {

namespace nb = nanobind;

/// Takes the new reference that a function of Python's returns, or throws its exception.
nb::object checked(PyObject* result);

/// "`name` must be `wanted`, not ..."
[[noreturn]] void refuse(nb::handle value, std::string_view name, std::string_view wanted);

/// A sequence with a length, but not text. NumPy's scalars have no length.
bool is_row(nb::handle value);
/// An `int`, from whatever stands for one exactly, but for `bool`.
nb::object integer(nb::handle value, std::string_view name);
Number signed_number(nb::handle value, std::string_view name);

void read(nb::handle value, std::string_view name, bool& flag);
void read(nb::handle value, std::string_view name, std::int64_t& word);
void read(nb::handle value, std::string_view name, Number& natural);
/// A count beyond the type's range is as good as its largest.
void read(nb::handle value, std::string_view name, std::size_t& count);
void read(nb::handle value, std::string_view name, double& positive);
void read(nb::handle value, std::string_view name, std::string& text);

/// One value stands for a list of one.
template <class T>
void read(nb::handle value, std::string_view name, std::vector<T>& list) {
  list.clear();
  if (!is_row(value)) return read(value, name, list.emplace_back());
  list.reserve(nb::len(value));
  for (const nb::handle item : value) read(item, name, list.emplace_back());
}

template <class T>
void read(nb::handle value, std::string_view name, std::optional<T>& maybe) {
  maybe.reset();
  if (!value.is_none()) read(value, name, maybe.emplace());
}

template <class T>
T as(nb::handle value, std::string_view name) {
  T result{};
  read(value, name, result);
  return result;
}

/// Reads the field from the options, if they have that key.
template <class T>
void read_option(const nb::dict& options, const char* key, T& field) {
  if (PyObject* value = PyDict_GetItemString(options.ptr(), key)) read(value, key, field);
}

std::string path_of(nb::handle value, std::string_view name);

nb::object to_python(bool flag);
nb::object to_python(std::size_t count);
nb::object to_python(const Number& n);
nb::object to_python(std::string_view text);
inline nb::object to_python(const std::string& text) { return to_python(std::string_view(text)); }

template <class List, class Convert>
nb::object tuple_of(const List& list, const Convert& convert) {
  nb::object tuple = checked(PyTuple_New(std::ssize(list)));
  Py_ssize_t i = 0;
  for (const auto& item : list) PyTuple_SET_ITEM(tuple.ptr(), i++, convert(item).release().ptr());
  return tuple;
}

template <class T>
nb::object to_python(const std::vector<T>& list) {
  return tuple_of(list, [](const T& item) { return to_python(item); });
}

template <class T>
nb::object to_python(const std::optional<T>& maybe) {
  return maybe ? to_python(*maybe) : nb::none();
}

}  // namespace boyi::python
