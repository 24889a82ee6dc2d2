/* The samples are loaded at the start of RAM, and the stack is above them. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  STACK : ORIGIN = 0x20010000, LENGTH = 256K
}

ENTRY(reset);
STACK_BOTTOM = ORIGIN(STACK);

SECTIONS
{
  .vectors : { LONG(ORIGIN(STACK) + LENGTH(STACK)); KEEP(*(.vectors)) } > FLASH
  .text : { *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.*) FLASH_END = .; } > FLASH
  .data : { *(.data .data.* .bss .bss.*) } > STACK
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}

ASSERT(SIZEOF(.data) == 0, "only the stack is counted as RAM");
