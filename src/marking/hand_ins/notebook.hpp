#pragma once

#include <string>
#include <string_view>

#include "marelle/result.hpp"

namespace marelle::marking {

/// The code cells of a Jupyter notebook as one program. Lines for IPython, such as `%timeit` or
/// `!pip`, become comments.
Result<std::string> python_of_notebook(std::string_view json);

}  // namespace marelle::marking
