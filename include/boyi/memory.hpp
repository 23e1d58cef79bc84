// Running out of memory inside GMP, which by itself ends the process.
#pragma once

namespace boyi {

/// From now on GMP throws std::bad_alloc where it would abort. That holds for the whole process, so
/// the library never does it unasked. Memory still comes from malloc, and older numbers stay valid.
/// If the program has given GMP an allocator of its own, that is kept, and this returns false.
///
/// Call it before other threads use GMP. After such an exception, a `Number` that was being written
/// and a `Solver`, `Match` or cursor that was at work may only be destroyed: on the same thread,
/// before it does more arithmetic. The scratch memory of the failed operation is lost.
bool make_gmp_throw();

}  // namespace boyi
