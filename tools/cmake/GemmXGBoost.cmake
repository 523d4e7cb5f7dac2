# Defines GemmSelect::XGBoost, if that library is there. A program that fits no
# rules does not need it to link, and does not load it when it runs.

find_library(XGBOOST_LIBRARY xgboost)
if(XGBOOST_LIBRARY AND NOT TARGET GemmSelect::XGBoost)
  add_library(GemmSelect::XGBoost INTERFACE IMPORTED GLOBAL)
  target_link_libraries(GemmSelect::XGBoost INTERFACE
    -Wl,--push-state,--as-needed ${XGBOOST_LIBRARY} -Wl,--pop-state)
endif()
