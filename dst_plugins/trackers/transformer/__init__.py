"""The transformer tracker."""
