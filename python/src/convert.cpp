#include "convert.hpp"

#include <cmath>

namespace boyi::python {

nb::object checked(PyObject* result) {
  if (result == nullptr) throw nb::python_error();
  return nb::steal(result);
}

void refuse(nb::handle value, std::string_view name, std::string_view wanted) {
  const nb::object brief = nb::module_::import_("boyi._display").attr("brief")(value);
  const std::string subject =
      name.find(' ') == std::string_view::npos ? "`" + std::string(name) + "`" : std::string(name);
  throw InputError(subject + " must be " + std::string(wanted) + ", not " +
                   as<std::string>(brief, "a text"));
}

bool is_row(nb::handle value) {
  PyObject* const object = value.ptr();
  if (PyTuple_Check(object)) return true;
  if (PySequence_Check(object) == 0 || PyUnicode_Check(object) || PyBytes_Check(object) ||
      PyByteArray_Check(object))
    return false;
  if (PySequence_Size(object) >= 0) return true;
  PyErr_Clear();
  return false;
}

nb::object integer(nb::handle value, std::string_view name) {
  if (PyBool_Check(value.ptr())) refuse(value, name, "an integer");
  if (PyObject* exact = PyNumber_Index(value.ptr())) return nb::steal(exact);
  if (PyErr_ExceptionMatches(PyExc_TypeError) == 0) throw nb::python_error();
  PyErr_Clear();
  refuse(value, name, "an integer");
}

void read(nb::handle value, std::string_view /*name*/, bool& flag) {
  const int truth = PyObject_IsTrue(value.ptr());
  if (truth < 0) throw nb::python_error();
  flag = truth != 0;
}

Number signed_number(nb::handle value, std::string_view name) {
  const nb::object exact = integer(value, name);
  if (exact >= nb::int_(0)) return as<Number>(exact, name);
  return -as<Number>(-exact, name);
}

void read(nb::handle value, std::string_view name, std::int64_t& word) {
  int overflow = 0;
  word = PyLong_AsLongLongAndOverflow(integer(value, name).ptr(), &overflow);
  if (overflow != 0) refuse(value, name, "within 64 bits");
}

void read(nb::handle value, std::string_view name, Number& natural) {
  const nb::object exact = integer(value, name);
  int overflow = 0;
  const long small = PyLong_AsLongAndOverflow(exact.ptr(), &overflow);
  if (overflow < 0 || (overflow == 0 && small < 0)) refuse(value, name, "0 or more");
  if (overflow == 0) {
    natural = small;
    return;
  }
  const auto bits = nb::cast<std::size_t>(exact.attr("bit_length")());
  const nb::bytes bytes(exact.attr("to_bytes")((bits + 7) / 8, "little"));
  natural = from_bytes({bytes.c_str(), bytes.size()});
}

void read(nb::handle value, std::string_view name, std::size_t& count) {
  const auto natural = as<Number>(value, name);
  count = natural.fits_ulong_p() ? natural.get_ui() : SIZE_MAX;
}

void read(nb::handle value, std::string_view name, double& positive) {
  positive = PyFloat_AsDouble(value.ptr());
  PyErr_Clear();  // It then gave -1.
  if (!std::isfinite(positive) || positive <= 0) refuse(value, name, "a positive number");
}

void read(nb::handle value, std::string_view name, std::string& text) {
  if (!PyUnicode_Check(value.ptr()) && !PyBytes_Check(value.ptr())) refuse(value, name, "a string");
  const nb::bytes bytes(PyBytes_Check(value.ptr()) ? nb::borrow(value)
                                                   : checked(PyUnicode_AsEncodedString(
                                                         value.ptr(), "utf-8", "surrogateescape")));
  text.assign(bytes.c_str(), bytes.size());
}

std::string path_of(nb::handle value, std::string_view name) {
  PyObject* bytes = nullptr;
  if (PyUnicode_FSConverter(value.ptr(), &bytes) == 0) PyErr_Clear();
  std::string path = bytes != nullptr ? as<std::string>(nb::steal(bytes), name) : "";
  if (path.empty()) refuse(value, name, "a path");
  return path;
}

nb::object to_python(bool flag) { return nb::bool_(flag); }

nb::object to_python(std::size_t count) { return checked(PyLong_FromSize_t(count)); }

nb::object to_python(const Number& n) {
  if (n.fits_slong_p()) return checked(PyLong_FromLong(n.get_si()));
  const std::string bytes = to_bytes(n);
  const nb::handle int_type(reinterpret_cast<PyObject*>(&PyLong_Type));
  nb::object size = int_type.attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
  return n < 0 ? -size : size;
}

nb::object to_python(std::string_view text) {
  return checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

}  // namespace boyi::python
