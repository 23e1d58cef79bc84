#include "base/format_once.hpp"

#ifdef BOYI_FORMAT_ENGINE
BOYI_FORMAT_ENGINE;
#endif
