/* The nRF51822 of the BBC micro:bit, with the top of its flash set aside for the maze. */
MEMORY
{
  FLASH  : ORIGIN = 0x00000000, LENGTH = 224K
  TABLES : ORIGIN = 0x00038000, LENGTH = 32K
  RAM    : ORIGIN = 0x20000000, LENGTH = 16K
}

SECTIONS
{
  .tables : { *(.tables) } > TABLES
} INSERT AFTER .got;
