#pragma once

#include <string>
#include <string_view>

#include "marelle/result.hpp"

namespace marelle::marking {

/// The code cells of a Jupyter notebook as one text, with a line `# In[1]:` before each. The
/// harness reads such a text as IPython would.
Result<std::string> python_of_notebook(std::string_view json);

}  // namespace marelle::marking
