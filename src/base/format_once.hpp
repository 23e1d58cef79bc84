// Header-only fmt would compile its formatting engine anew in each unit, at 4 to 6 seconds a time.
// The build includes this file first everywhere, which leaves that work to format_once.cpp.
// Other versions of fmt differ here, and only build more slowly.
#pragma once

#include <fmt/format.h>

#if FMT_VERSION / 10000 == 9
#define BOYI_FORMAT_ENGINE                                                                  \
  template void fmt::detail::vformat_to<char>(fmt::detail::buffer<char>&, fmt::string_view, \
                                              fmt::format_args, fmt::detail::locale_ref)
extern BOYI_FORMAT_ENGINE;
#endif
