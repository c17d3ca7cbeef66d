uniform bool keep_nans = false;  // Lets NaNs through to the picture instead of blacking them, to find their source
