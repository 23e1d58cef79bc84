// The whole public API but for boyi/plot.hpp. See docs/library.md.
#pragma once

#include "boyi/batch.hpp"
#include "boyi/contest.hpp"
#include "boyi/discover.hpp"
#include "boyi/error.hpp"
#include "boyi/files.hpp"
#include "boyi/function.hpp"
#include "boyi/game.hpp"
#include "boyi/language.hpp"
#include "boyi/limits.hpp"
#include "boyi/losing.hpp"
#include "boyi/number.hpp"
#include "boyi/play.hpp"
#include "boyi/render.hpp"
#include "boyi/solve.hpp"
#include "boyi/table.hpp"
