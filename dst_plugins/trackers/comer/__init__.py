"""The comer tracker."""
