// boyi._core: the library's API in Python's types. python/boyi gives it its manners.
#include "answers.hpp"
#include "formulas.hpp"
#include "queries.hpp"
#include "sessions.hpp"

NB_MODULE(_core, module) {
  using namespace boyi::python;
  // The result types are kept to the end, and with them the functions that their methods use.
  nb::set_leak_warnings(false);
  translate_errors();
  boyi::make_gmp_throw();  // The exception arrives as a MemoryError.
  bind_games(module);
  bind_answers(module);
  bind_sessions(module);
  bind_queries(module);
  bind_formulas(module);
  module.attr("version") = BOYI_VERSION;
  module.def("use_chinese", [](bool chinese) {
    set_language(chinese ? boyi::Language::chinese : boyi::Language::english);
  });
}
