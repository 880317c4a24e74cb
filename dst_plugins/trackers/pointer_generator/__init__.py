"""The pointer_generator tracker."""
