"""The course's `/// name` directives: every named subclass of pymdownx's `Block` here."""

import importlib
import pkgutil

from markdown import Markdown
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block


class CourseDirectives(BlocksExtension):
    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        for found in pkgutil.iter_modules(__path__):
            module = importlib.import_module(f"{__name__}.{found.name}")
            for value in vars(module).values():
                is_directive = isinstance(value, type) and issubclass(value, Block)
                if is_directive and value.NAME and value.__module__ == module.__name__:
                    block_mgr.register(value, {})
