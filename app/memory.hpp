// Running out of memory inside GMP.
#pragma once

namespace boyi::app {

/// From now on GMP throws std::bad_alloc where it would abort. The program must then end.
/// This changes GMP for the whole process, so it is not for a library to do.
void make_gmp_throw();

}  // namespace boyi::app
