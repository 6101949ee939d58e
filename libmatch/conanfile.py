"""The Conan 2 recipe: `conan create libmatch -s compiler.cppstd=20`, from the project's root."""

import re
from pathlib import Path
from typing import ClassVar

from conan import ConanFile
from conan.tools.build import check_min_cppstd, stdcpp_library
from conan.tools.cmake import CMake, cmake_layout
from conan.tools.files import copy, rmdir


class Libmatch(ConanFile):
    """Has the CMake targets `match::match` and `match::c_static`, as an install has."""

    name = "libmatch"
    description = "The rules of Memory (Concentration) as a C++20 library"
    license = "MIT"
    package_type = "library"
    settings = ("os", "compiler", "build_type", "arch")
    options: ClassVar = {"shared": [True, False]}
    default_options: ClassVar = {"shared": False}
    generators = "CMakeToolchain"

    def set_version(self) -> None:
        """Reads it from the header."""
        header = Path(self.recipe_folder, "include/match/version.hpp").read_text()
        self.version = re.findall(r'version = "(.+)"', header)[0]

    def export_sources(self) -> None:
        """Takes the library from the project's root, without the other languages."""
        root = Path(self.recipe_folder).parent
        others = ("libmatch/bindings/js/*", "libmatch/bindings/python/*")
        for pattern in ("CMakeLists.txt", "LICENSE", "libmatch/*"):
            copy(self, pattern, root, self.export_sources_folder, excludes=others)

    def validate(self) -> None:
        """Refuses a profile without C++20."""
        check_min_cppstd(self, 20)

    def layout(self) -> None:
        """Uses CMake's usual folders."""
        cmake_layout(self)

    def build(self) -> None:
        """Builds the C++ and C libraries alone."""
        cmake = CMake(self)
        cmake.configure({f"MATCH_BUILD_{part}": "OFF" for part in ("APPS", "TESTS", "BENCH")})
        cmake.build()

    def package(self) -> None:
        """Installs them, without the package files that Conan writes itself."""
        CMake(self).install()
        package = Path(self.package_folder)
        copy(self, "LICENSE", self.source_folder, package / "licenses")
        for folder in ("lib/cmake", "lib/pkgconfig", "share"):
            rmdir(self, package / folder)

    def package_info(self) -> None:
        """Names the package and its targets as an install does."""
        self.cpp_info.set_property("cmake_file_name", "match")
        self.cpp_info.set_property("cmake_target_name", "match::all")
        for target, library in (("match", "match"), ("c_static", "match_c_static")):
            self.cpp_info.components[target].libs = [library]
            self.cpp_info.components[target].set_property("cmake_target_name", f"match::{target}")
        if runtime := stdcpp_library(self):
            maths = ["m"] if self.settings.os == "Linux" else []
            self.cpp_info.components["c_static"].system_libs = [runtime, *maths]
