/* The nRF51822 of the BBC micro:bit, with the top half of its flash set aside for the castle. */
MEMORY
{
  FLASH  : ORIGIN = 0x00000000, LENGTH = 128K
  TABLES : ORIGIN = 0x00020000, LENGTH = 128K
  RAM    : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS
{
  .tables : { *(.tables) } > TABLES
} INSERT AFTER .got;
